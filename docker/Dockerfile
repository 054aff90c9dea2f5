# The server and the libraries that it loads, with no shell. Build it from the project's root:
#   docker build -f docker/Dockerfile -t mazerace-server .
ARG BASE=debian:bookworm-slim
ARG MICROMAMBA=mambaorg/micromamba:2
FROM ${MICROMAMBA} AS micromamba

FROM ${BASE} AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends binutils ca-certificates libc6-dev make pkg-config \
        libcjson-dev libinih-dev libsodium-dev libsqlite3-dev libutf8proc-dev libuv1-dev \
 && rm -rf /var/lib/apt/lists/*
COPY --from=micromamba /bin/micromamba /usr/local/bin/
COPY packaging/linux/install-toolchain /usr/local/bin/
RUN install-toolchain
COPY . /source
RUN cmake -S /source -B /build -DCMAKE_BUILD_TYPE=Release -DMAZERACE_CLIENT=OFF \
 && cmake --build /build --target mazerace-server --parallel "$(nproc)" \
 && sh /source/docker/make-root /build/bin/mazerace-server /image

FROM scratch
COPY --from=build /image/root /
COPY --from=build --chown=7400:7400 /image/data /data
USER 7400:7400
ENV PATH=/usr/bin MAZERACE_DATA_DIR=/data
VOLUME /data
EXPOSE 7400/tcp 7400/udp
HEALTHCHECK --interval=30s --timeout=10s --start-period=5s CMD ["mazerace-server", "admin", "health"]
ENTRYPOINT ["mazerace-server"]
