FROM rust:1-bookworm AS build
WORKDIR /src
# The build embeds migrations/, locales/ (found through i18n.toml) and the art under src/.
COPY . .
RUN cargo build --profile dist --locked

# The binary carries its own root certificates and SQLite.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 senet && install -d -o senet /data
COPY --from=build /src/target/dist/senet /usr/local/bin/senet
COPY --chmod=755 deploy/entrypoint.sh /usr/local/bin/entrypoint.sh
USER 10001
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=sqlite:///data/senet.db SENET_HTTP_ADDR=0.0.0.0:9100
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["senet", "health"]
CMD ["entrypoint.sh"]
