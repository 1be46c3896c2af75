// Carries a class's messages, as JSON text, between Python and the official Socket.IO client.
import { io } from "socket.io-client";

const RECEIPT_MILLISECONDS = 8000;

export function connect(server, hear) {
  const { origin, pathname } = new URL(server, location.href);
  const socket = io(origin, {
    path: `${pathname}socket.io/`,
    transports: ["websocket", "polling"],
    tryAllTransports: true, // some proxies let no WebSocket through
    forceNew: true,
    reconnectionDelayMax: 4000,
  });
  socket.onAny((event, message) => hear(event, JSON.stringify(message)));
  socket.on("connect", () => hear("up", "{}"));
  socket.on("disconnect", () => hear("down", "{}"));
  socket.on("connect_error", () => hear(socket.active ? "down" : "turned-away", "{}"));
  // A phone that has slept need not wait out the pause between tries.
  const wake = () =>
    !document.hidden && socket.active && !socket.connected && socket.disconnect().connect();
  document.addEventListener("visibilitychange", wake);
  return {
    ask: (event, json, then) =>
      socket
        .timeout(RECEIPT_MILLISECONDS)
        .emit(event, JSON.parse(json), (error, reply) =>
          then(error ? "null" : JSON.stringify(reply)),
        ),
    close() {
      document.removeEventListener("visibilitychange", wake);
      socket.offAny().off().disconnect();
    },
  };
}
