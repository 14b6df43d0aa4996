// `npm start` runs the demo, and `npm start -- <arguments>` the command line.
if (process.argv.length > 2) {
  // npm runs scripts in the package's folder, but paths were typed from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ".");
  const { main } = await import("plangate/cli");
  await main({ name: "npm start --" });
} else {
  await import("../examples/demo.js");
}
