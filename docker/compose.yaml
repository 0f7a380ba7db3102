# Moodwell, PostgreSQL and a TLS proxy. See docs/operating.md.
name: moodwell

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  cap_drop: [ALL]
  logging:
    driver: local

services:
  app:
    <<: *service
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command: [serve, --host, 0.0.0.0, --proxy, &proxy-address 172.29.217.2]
    # Every setting in docs/settings.md can go in this file.
    env_file: .env
    environment:
      MOODWELL_DATABASE_URL: postgresql://moodwell@database/moodwell
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in docker/.env to a long random password}
    init: true
    read_only: true
    tmpfs: [/tmp]
    volumes:
      - data:/data
      - cache:/cache
    networks: [front, back]
    stop_grace_period: 20s
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:17
    user: postgres
    # By default a failed statement is logged whole, with what a person wrote in it.
    command:
      - postgres
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
      - --log_statement=none
      - --log_min_duration_statement=-1
      - --log_parameter_max_length=0
    environment:
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --data-checksums --auth-host=scram-sha-256
    volumes:
      - database:/var/lib/postgresql/data
      - ./database.sql:/docker-entrypoint-initdb.d/moodwell.sql:ro
    networks: [back]
    healthcheck:
      # Over TCP, which stays closed until the first start has run database.sql.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, moodwell]
      interval: 5s
      start_period: 1m

  proxy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      MOODWELL_URL: ${MOODWELL_URL:?set it in docker/.env to the https address that people will open}
      PROXY_TLS: ${PROXY_TLS:?set it in docker/.env to an email address or to internal}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front:
        ipv4_address: *proxy-address

networks:
  front:
    ipam:
      config:
        # The range leaves the proxy's address to the proxy.
        - subnet: 172.29.217.0/24
          ip_range: 172.29.217.128/25
          gateway: 172.29.217.1
  back:
    internal: true

volumes:
  cache:
  certificates:
  data:
  database:
