"""What the exercise form and the step-by-step solution show and answer, with no Jupyter."""
