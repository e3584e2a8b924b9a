# Two images, which compose.yaml runs together. A plain `docker build .` makes the bot's.

FROM caddy:2 AS proxy
RUN printf '{\n\tadmin off\n}\n\n{$SITE} {\n\treverse_proxy bot:8080\n}\n' > /etc/caddy/Caddyfile
# A new volume takes its owner from the folder that it covers.
RUN mkdir -m 700 /state && chown 10002:10002 /state
ENV HOME=/state XDG_DATA_HOME=/state XDG_CONFIG_HOME=/state
USER 10002:10002
# The bot accepts a closing slash, which Caddy would read as a path.
CMD ["sh", "-c", "SITE=${PUBLIC_URL%/} exec caddy run --config /etc/caddy/Caddyfile"]


FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/carteado \
    && /opt/carteado/bin/pip install --no-cache-dir -c constraints.txt '.[postgresql]'


FROM python:3.11-slim AS bot
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data carteado \
    && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /opt/carteado /opt/carteado
# The computer players are compiled at the first start, and the volume keeps the result.
ENV PATH=/opt/carteado/bin:$PATH LISTEN_HOST=0.0.0.0 NUMBA_CACHE_DIR=/data/compiled
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["carteado", "run"]
