package dev.segue.tools.engine.godot;

import dev.segue.model.PolicyOverride;
import dev.segue.model.SyncMode;
import dev.segue.tools.engine.source.EngineGraph.Layer;
import dev.segue.tools.engine.source.EngineGraph.Link;
import dev.segue.tools.engine.source.EngineGraph.Mixing;
import dev.segue.tools.engine.source.EngineTiming;
import dev.segue.tools.engine.source.Ledger;
import java.util.ArrayList;
import java.util.List;

/** Makes layers of the pieces of an AnimationTree. */
final class GodotLayers {
  private GodotLayers() {}

  /** A layer that plays from the start, or else only while the game sets its tag. */
  static Layer steady(String name, Mixing mixing, Piece piece, boolean playsAtOnce) {
    List<Link> links = new ArrayList<>(piece.links());
    for (Piece.Door door : piece.starts()) {
      if (door.timing() != null) {
        links.add(door.fromNone(door.timing()));
      }
    }
    for (Piece.Door door : piece.endings()) {
      if (door.timing() != null) {
        links.add(door.toNone(door.timing()));
      }
    }
    return new Layer(
        name, mixing, piece.states(), links, playsAtOnce ? piece.start() : null, piece.ends());
  }

  /** A layer that fades in when it is fired, and out as its piece ends. */
  static Layer oneShot(
      String name, Mixing mixing, Piece piece, GodotSection node, String id, Ledger ledger) {
    ledger.carry(id, name);
    if (node.get("fadein_curve").isPresent() || node.get("fadeout_curve").isPresent()) {
      ledger.nearly(id, "Its fade has a curve of its own, and is linear here.");
    }
    if (node.get("autorestart").flag(false)) {
      ledger.nearly(id, "It restarts by itself in Godot. Here it plays when its tag is set.");
    }
    EngineTiming in =
        EngineTiming.ofFade(id + ":in", node.spot("fadein_time"), false, SyncMode.None);
    EngineTiming out =
        EngineTiming.ofFade(id + ":out", node.spot("fadeout_time"), true, SyncMode.None);
    List<Link> links = new ArrayList<>(piece.links());
    piece.starts().forEach(door -> links.add(door.fromNone(in)));
    piece.endings().forEach(door -> links.add(door.toNone(out)));
    if (piece.endings().isEmpty()) {
      links.add(
          new Link(
              PolicyOverride.ANY,
              PolicyOverride.NONE,
              "fade out",
              false,
              EngineTiming.ofFade(out.id(), out.fade(), false, SyncMode.None)));
    }
    piece.noteDoors(
        ledger, "It says where a OneShot starts or ends. The OneShot's fade times the change");
    return new Layer(name, mixing, piece.states(), links, null, piece.ends());
  }
}
