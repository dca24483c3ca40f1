package dev.segue.editor.shell;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.Transport;
import dev.segue.editor.workbench.Workbench;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;

/** The keys that move the playhead. */
final class TransportActions {
  private static final double SLOWEST = 0.125;
  private static final double FASTEST = 8;

  private TransportActions() {}

  static void install(Workbench workbench) {
    Transport transport = workbench.transport();
    DoubleProperty speed = transport.speed();
    Stream.of(
            action(
                    "Play or pause",
                    "Space",
                    () -> transport.playing().set(!transport.playing().get()))
                .toggles(),
            action("Previous frame", "Comma", () -> transport.step(-1)),
            action("Next frame", "Period", () -> transport.step(1)),
            action("Back ten frames", "Shift+Comma", () -> transport.step(-10)),
            action("Forward ten frames", "Shift+Period", () -> transport.step(10)),
            action("Go to start", "Home", () -> transport.seek(0)),
            action("Go to end", "End", () -> transport.step(transport.lastFrame())),
            action("Slower", "Open Bracket", () -> speed.set(Math.max(SLOWEST, speed.get() / 2))),
            action("Faster", "Close Bracket", () -> speed.set(Math.min(FASTEST, speed.get() * 2))),
            Action.toggle(MenuName.TRACE, "Loop", transport.looping()).keys("L"))
        .forEach(
            action ->
                workbench
                    .actions()
                    .add(action.group("Playback").enabledIf(workbench.archetype()::isOpen)));
  }

  private static Action action(String name, String key, Runnable work) {
    return new Action(MenuName.TRACE, name, work).keys(key);
  }
}
