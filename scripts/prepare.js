// npm runs this when it installs the package from a git URL, which needs the bundle. A contributor's pnpm does not.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) execSync("tsup", { stdio: "inherit" });
