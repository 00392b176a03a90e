"""What `ohhell match` and `ohhell join` share."""
