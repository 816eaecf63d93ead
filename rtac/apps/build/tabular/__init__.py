"""Predicting a column of a table, with scikit-learn pipelines."""
