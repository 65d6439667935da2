// The peer's page for the time to the first frame. Its geometry is handed to it at no cost.
import { waitFor } from "../../../web/bench/timing.js";
import { occluder } from "./occluder.js";
import { openPeer } from "./stage.js";

const peer = openPeer(window.recording, occluder(), innerWidth, innerHeight);
document.body.append(peer.gl.canvas);
peer.frame();
waitFor(peer.gl);
window.firstFrame(performance.now());
