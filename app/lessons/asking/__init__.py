"""Each way in which a step asks: its card, and how an answer is judged on the live picture."""
