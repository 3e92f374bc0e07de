FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/lastgasp \
    && /opt/lastgasp/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && install -m 755 deploy/lastgasp-paced /opt/lastgasp/bin/

FROM python:3.13-slim
# A new volume takes its owner and mode from this folder.
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home lastgasp \
    && install -d -o lastgasp -g lastgasp -m 700 /data
COPY --from=build /opt/lastgasp /opt/lastgasp
ENV PATH=/opt/lastgasp/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LASTGASP_MONITOR_PORT=8080
USER 10001:10001
WORKDIR /data
VOLUME /data

# The image has no curl. Unlike urllib, http.client ignores proxy settings.
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["python", "-c", "import http.client, os, sys; \
c = http.client.HTTPConnection('127.0.0.1', int(os.environ['LASTGASP_MONITOR_PORT']), timeout=5); \
c.request('GET', '/health'); r = c.getresponse(); print(r.read().decode()); sys.exit(r.status != 200)"]

# No shell in between, so SIGTERM reaches the bot, which finishes what is in flight.
ENTRYPOINT ["lastgasp"]
CMD ["run"]
