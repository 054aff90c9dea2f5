# A server for the LAN:  docker compose -f docker/compose.yaml up -d
name: mazerace
services:
  server:
    image: mazerace-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    # Players find servers by broadcast, which does not cross Docker's bridge. The host's network also shows the server
    # each player's own address, which bans and the LAN-only rule depend on.
    network_mode: host
    environment:
      MAZERACE_NAME: Maze Race
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
volumes:
  data:
