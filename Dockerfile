# Not run here: this file has not been built or tested. scripts/check-install.mjs tests the package that it holds.

# The full image has the compiler that better-sqlite3 needs where no binary is published.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/examples /app/examples
COPY --from=build /app/server/language/packs/*.yaml /app/server/language/packs/
RUN ln -s /app/dist/server/cli/main.js /usr/local/bin/holdline \
  && install -d -o node -g node -m 700 /data /backups

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 HOLDLINE_DATA_DIR=/data
USER node
# Mount holdline.yaml, knowledge/, workflows/ and languages/ here.
WORKDIR /shop
VOLUME /data
EXPOSE 3000

HEALTHCHECK --start-period=30s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["holdline"]
CMD ["serve"]
