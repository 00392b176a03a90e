# The base can be any image that has Python 3.11 or later as `python3`, with venv.
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/ohhell UV_PYTHON=python3 UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /src
# The libraries come first, so that a change to the code doesn't install them again.
COPY pyproject.toml uv.lock ./
RUN /opt/uv/bin/uv sync --frozen --no-default-groups --no-install-project
COPY . .
RUN /opt/uv/bin/uv sync --frozen --no-default-groups --no-editable

FROM ${BASE}
COPY --from=build /opt/ohhell /opt/ohhell
ENV PATH=/opt/ohhell/bin:${PATH}
USER 10001:10001
EXPOSE 8000
CMD ["ohhell", "serve", "--host", "0.0.0.0", "--no-embedded"]
