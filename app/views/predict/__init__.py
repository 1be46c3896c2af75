"""The Predict view: read Ŷ off the line at any X, beside the people who have that X."""
