const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const { PGHOST: host, PGPORT: port, PGUSER: username, PGDATABASE: database } = process.env;
const db = new PostgresStore({ host, port, username, database, logging: false, pool: { max: 10 } });

Server({ games: [require("./game")], db, origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`Listening on port ${appServer.address().port}.`));
