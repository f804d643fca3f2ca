import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { createServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";

const SUB_PATH = "/school/bagh-chal/";

export interface Proxy {
  url: string;
  close: () => void;
}

/** A new key and its self-signed certificate, in one text. */
function certificate(): Buffer {
  const options = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost";
  return execFileSync("openssl", options.split(" "), { stdio: "pipe" });
}

function pathBehind(incoming: IncomingMessage): string {
  return incoming.url?.startsWith(SUB_PATH) ? incoming.url.slice(SUB_PATH.length - 1) : "/outside-the-site";
}

/** Puts a server on loopback under HTTPS, another host name and a sub-path, and tells it nothing of that. */
export async function startProxy(port: number): Promise<Proxy> {
  const pem = certificate();
  const host = `127.0.0.1:${port}`;
  const proxy = createServer({ key: pem, cert: pem }, (incoming, response) => {
    const options = { headers: { ...incoming.headers, host } };
    const onward = request(`http://${host}${pathBehind(incoming)}`, options, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    onward.on("error", () => response.destroy()).end();
  });
  proxy.on("upgrade", (incoming, socket) => {
    if (pathBehind(incoming) !== "/relay") return void socket.destroy();
    const headers = Object.entries({ ...incoming.headers, host }).map(([name, value]) => `${name}: ${String(value)}`);
    const server = connect(port, "127.0.0.1");
    server.write(["GET /relay HTTP/1.1", ...headers, "", ""].join("\r\n"));
    pipeline(socket, server, socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `https://localhost:${(proxy.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
