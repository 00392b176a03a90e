// Plays scripted games. Reads a line of scripts, then lines of how many moves to make at each table,
// and answers each of those with every table's scores.
const { createInterface } = require("node:readline");
const { io } = require("socket.io-client");

const url = `http://127.0.0.1:${process.argv[2]}`;

async function post(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/oh-hell/${path}`, request)).json();
}

// A refused move gets no answer at all.
function answer(socket, name) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, 60_000, new Error(`No ${name} came`));
    socket.once(name, (_, state) => {
      clearTimeout(timer);
      resolve(state);
    });
  });
}

// One socket sends all four seats' moves, so that a move is answered with one view, as ohhell's is.
async function openTable([seed, dealer, moves]) {
  const { matchID } = await post("create", { numPlayers: 4, setupData: { seed, dealer } });
  const credentials = [];
  for (const playerID of "0123") {
    credentials.push((await post(`${matchID}/join`, { playerID, playerName: "Guest" })).playerCredentials);
  }
  const socket = io(`${url}/oh-hell`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", credentials[0], 4);
  let { state } = await answer(socket, "sync");

  return async function play(count) {
    for (const [seat, move] of moves.splice(0, count)) {
      const type = typeof move === "number" ? "bid" : "play";
      const payload = { type, args: [move], playerID: `${seat}`, credentials: credentials[seat] };
      socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, `${seat}`);
      state = await answer(socket, "update");
    }
    return state.G.scores;
  };
}

async function main() {
  let tables;
  for await (const line of createInterface({ input: process.stdin })) {
    const order = JSON.parse(line);
    if (Array.isArray(order)) tables = await Promise.all(order.map(openTable));
    else console.log(JSON.stringify(await Promise.all(tables.map((play) => play(order)))));
  }
  process.exit();
}

main();
