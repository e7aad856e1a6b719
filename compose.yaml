# Not run here: this file has not been tested. docs/production.md says how to use it.
services:
  holdline:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 40s
    # For a proxy on this host, which ends TLS.
    ports: ["127.0.0.1:3000:3000"]
    env_file:
      - { path: .env, required: false }
    # These win over .env, which may be meant for running without a container.
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      HOLDLINE_DATA_DIR: /data
      # The host's proxy does not reach a container from a loopback address.
      HOLDLINE_TRUSTED_PROXIES: ${HOLDLINE_TRUSTED_PROXIES:-1}
      MONGODB_URI: mongodb://holdline:${MONGODB_PASSWORD:?set it in .env}@mongodb/shop?authSource=admin
    volumes:
      - ./shop:/shop:ro
      - data:/data
      - backups:/backups
    # It does not wait for MongoDB to be healthy, since it starts and answers without.
    depends_on: [mongodb]

  mongodb:
    # MongoDB 8 crashes or refuses to start on Linux 6.19 to 7.0.13 (SERVER-121912). MongoDB 7 is not affected.
    # Set MONGODB_VERSION=7 in .env for a new volume. 8 stays the default, as 7 cannot open a volume that 8 wrote.
    image: mongo:${MONGODB_VERSION:-8}
    restart: unless-stopped
    environment:
      MONGO_INITDB_ROOT_USERNAME: holdline
      MONGO_INITDB_ROOT_PASSWORD: ${MONGODB_PASSWORD:?set it in .env}
    volumes:
      - mongodb:/data/db

volumes:
  data:
  backups:
  mongodb:
