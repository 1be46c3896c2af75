"""The Check view: what the residuals say of the line, and how much one point sways it."""
