FROM python:3.10-slim-bookworm AS build
RUN pip install --no-cache-dir "uv>=0.9,<1"
ENV UV_NO_CACHE=1 VIRTUAL_ENV=/opt/moodwell
WORKDIR /source
# The packages get a layer of their own, so that a change to the code does not fetch them again.
COPY pyproject.toml ./
RUN uv venv --python python3.10 "$VIRTUAL_ENV" && uv pip install --requirements pyproject.toml
COPY . ./
RUN uv pip install --no-deps .

FROM python:3.10-slim-bookworm
RUN apt-get update \
    && apt-get upgrade --yes \
    && apt-get install --yes --no-install-recommends espeak-ng \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp --shell /usr/sbin/nologin moodwell \
    && install --directory --owner moodwell --group moodwell --mode 700 /data /cache
# Root owns the code, so the server cannot change it.
COPY --from=build /opt/moodwell /opt/moodwell
ENV PATH=/opt/moodwell/bin:$PATH MOODWELL_HOME=/data MOODWELL_CACHE=/cache
USER 10001:10001
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8000
# The first start builds the dialogue.
HEALTHCHECK --start-period=3m --interval=15s --timeout=10s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["moodwell"]
CMD ["--help"]
