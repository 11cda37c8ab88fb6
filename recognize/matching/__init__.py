"""From crops to templates and scores. Only training needs scikit-learn or SciPy."""
