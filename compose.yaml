# The bot behind Caddy. Both take their settings from .env: see docs/operating.md.
name: carteado

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # it rotates, which the default does not

services:
  bot:
    <<: *service
    build: { context: ., target: bot }
    env_file: .env
    environment: # where Caddy looks for it, whatever .env says
      LISTEN_HOST: 0.0.0.0
      WEB_PORT: "8080"
    init: true
    cap_drop: [ALL]
    stop_grace_period: 30s
    volumes: ["data:/data"]

  proxy:
    <<: *service
    build: { context: ., target: proxy }
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?set it in .env, such as https://cards.example.org}
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/state"]

volumes:
  data:
  certificates:
