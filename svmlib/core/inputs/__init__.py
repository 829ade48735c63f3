"""Read what a learner passes in, or say what is wrong with it."""
