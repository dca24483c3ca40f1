package dev.segue.editor.shell;

import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Transport;
import dev.segue.editor.workbench.Workbench;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;

/** The keys that move the playhead. */
final class TransportActions {
  private static final double SLOWEST = 0.125;
  private static final double FASTEST = 8;

  private TransportActions() {}

  static void install(Workbench workbench) {
    Transport transport = workbench.transport();
    BooleanProperty playing = transport.playing();
    BooleanProperty looping = transport.looping();
    DoubleProperty speed = transport.speed();
    ActionGroup playback = workbench.actions(MenuName.TRACE, "Playback");
    playback
        .addWhileOpen("Play or pause", () -> playing.set(!playing.get()))
        .keys("Space")
        .toggles();
    playback.addWhileOpen("Previous frame", () -> transport.step(-1)).keys("Comma");
    playback.addWhileOpen("Next frame", () -> transport.step(1)).keys("Period");
    playback.addWhileOpen("Back ten frames", () -> transport.step(-10)).keys("Shift+Comma");
    playback.addWhileOpen("Forward ten frames", () -> transport.step(10)).keys("Shift+Period");
    playback.addWhileOpen("Go to start", () -> transport.seek(0)).keys("Home");
    playback.addWhileOpen("Go to end", () -> transport.pauseAt(transport.lastFrame())).keys("End");
    playback
        .addWhileOpen("Slower", () -> speed.set(Math.max(SLOWEST, speed.get() / 2)))
        .keys("Open Bracket");
    playback
        .addWhileOpen("Faster", () -> speed.set(Math.min(FASTEST, speed.get() * 2)))
        .keys("Close Bracket");
    playback.addWhileOpen("Loop", () -> looping.set(!looping.get())).keys("L").checkedWhen(looping);
  }
}
