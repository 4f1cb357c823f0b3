let calls = 0;
const depth = (left) => (left === 0 ? 0 : 1 + depth(left - 1));

function misbehave([word]) {
  switch (word) {
    case "state": return ++calls;
    case "deep": return depth(10000);
    case "print": console.log("int 0\n7"); process.stderr.write("é"); return 1n;
    case "throw": process.stdout.write("so far"); return [][3].length;
    case "overflow": return depth(-1);
    case "exit": process.exit(0);
    case "fail": process.exit(3);
    case "loop": while (true) calls++;
    case "flood": while (true) console.log("again and again");
    case "hoard": for (const all = []; ; ) all.push([calls, calls]);
    case "grab": return new Uint8Array(2 ** 32).fill(1).length;
    case "bool": return true;
    case "fraction": return 2.5;
    case "infinite": return Infinity;
    case "text": return "4";
    case "huge": return 1e30;
    case "nan": return NaN;
  }
}
