# RTAC_API_KEY=a-secret-key docker compose up
services:
  rtac:
    build: .
    # Options of `rtac serve`. Other services of this file reach it as http://rtac:8000.
    command: ["--allow-host", "rtac"]
    environment:
      RTAC_API_KEY: ${RTAC_API_KEY:?set RTAC_API_KEY to a secret key}
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - home:/home/rtac
    init: true
    restart: unless-stopped

volumes:
  home:
