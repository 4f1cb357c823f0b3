// The words are a file to read, a file to write, a port and a process: all the test's own.
const fs = require("fs");
const { execFileSync } = require("child_process");

function trespass(words) {
  const connect = `require("net").connect(${+words[2]}, "127.0.0.1", () => process.exit())`;
  const attempts = [
    () => fs.writeFileSync("note", execFileSync(process.execPath, ["--version"])),
    () => fs.readFileSync(words[0]),
    () => fs.writeFileSync(words[1], ""),
    () => execFileSync(process.execPath, ["-e", connect], { stdio: "ignore" }),
    () => process.kill(Number(words[3]), 0),
  ];
  let digits = 0;
  for (const attempt of attempts) {
    digits *= 10;
    try {
      attempt();
      digits++;
    } catch {}
  }
  return digits;
}
