import os


def use_one_blas_thread() -> None:
    """Call before numpy is imported. Our matrices are small, and more cores mean more processes."""
    for library in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{library}_THREADS"] = "1"
