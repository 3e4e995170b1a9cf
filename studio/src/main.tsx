import "@fontsource-variable/nunito";
import "./ui/base.css";
import "./ui/controls.css";
import { init } from "levelwright";
import { render } from "preact";
import { App } from "./App";
import { readConfig, startContent } from "./state/content";
import { messageOf } from "./state/notices";
import { followAddress } from "./state/place";

const root = document.getElementById("studio") ?? document.body;
try {
  const [config] = await Promise.all([readConfig(), init()]);
  followAddress();
  void startContent(config);
  root.replaceChildren();
  render(<App />, root);
} catch (error) {
  root.replaceChildren();
  render(<p class="loading">The studio could not load: {messageOf(error)}</p>, root);
}
