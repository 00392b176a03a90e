release: ohhell migrate --no-embedded
web: ohhell serve --host 0.0.0.0 --no-worker --no-embedded
worker: ohhell worker --no-embedded
