FROM python:3.11-slim AS build
RUN python -m venv /opt/playground
COPY . /source
# The package's build hook brings its own Node, and builds the frontend with it.
RUN /opt/playground/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
# `watch` and `snapshot` read a cluster through kubectl.
RUN apt-get update && apt-get install -y --no-install-recommends kubernetes-client && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/playground /opt/playground
RUN useradd --uid 10001 --create-home playground && install -d -o playground /data
ENV PATH=/opt/playground/bin:$PATH PLAYGROUND_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["volcano-playground", "serve", "--host", "0.0.0.0"]
