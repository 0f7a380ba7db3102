// The voice socket. It opens when it is first needed, and again after it has dropped.

const MOST_UNSENT_BYTES = 4_000_000;

export class Line {
  #socket = null;
  #waiting = [];

  // `greeting` gives the messages that each new socket starts with.
  constructor(handlers, greeting) {
    Object.assign(this, { handlers, greeting });
  }

  open() {
    if (this.#socket) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/voice`);
    let sound = null;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#waiting.splice(0).forEach((frame) => socket.send(frame));
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") return this.handlers.sound(sound, data);
      const message = JSON.parse(data);
      if (message.type === "sound") sound = message;
      else this.handlers[message.type]?.(message);
    };
    socket.onclose = ({ reason }) => this.#drop(reason);
    [this.#socket, this.#waiting] = [socket, []];
    for (const message of this.greeting()) this.send(message);
  }

  // Nothing is sent, or kept, while there is no socket.
  send(message) {
    const frame = message.type ? JSON.stringify(message) : message;
    const socket = this.#socket;
    if (socket?.bufferedAmount > MOST_UNSENT_BYTES) this.#drop();
    else if (socket?.readyState === WebSocket.OPEN) socket.send(frame);
    else if (socket) this.#waiting.push(frame);
  }

  #drop(reason) {
    Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.handlers.closed(reason);
  }
}
