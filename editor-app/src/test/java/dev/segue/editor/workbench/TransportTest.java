package dev.segue.editor.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.trace.FrameClock;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TransportTest {
  private static final long TENTH = FrameClock.SECOND / 10;

  private record Tenths(int count) implements Transport.Frames {
    @Override
    public long timeOf(int frame) {
      return 5_000 * FrameClock.SECOND + frame * TENTH;
    }
  }

  @BeforeEach
  void startJavaFx() throws TimeoutException {
    org.testfx.api.FxToolkit.registerPrimaryStage();
  }

  @Test
  void startsAtTheTracesOwnStartAndKeepsPartsOfAFrameThroughAnEdit() {
    Transport transport = new Transport(new Tenths(10));
    transport.advance(TENTH * 16 / 10);
    transport.setFrames(new Tenths(10), true);
    transport.advance(TENTH * 5 / 10);
    assertThat(transport.frame()).isEqualTo(2);
    transport.setFrames(new Tenths(10), false);
    assertThat(transport.frame()).isZero();
  }

  @Test
  void showsTheLastFrameBeforeItLoops() {
    Transport transport = new Transport(new Tenths(3));
    transport.advance(5 * TENTH);
    assertThat(transport.frame()).isEqualTo(2);
    transport.advance(TENTH);
    assertThat(transport.frame()).isZero();
  }

  @Test
  void liveTraceGrowsInsteadOfLooping() {
    Transport transport = new Transport(new Tenths(3));
    transport.waitAtEnd(() -> transport.setFrames(new Tenths(6), true));
    transport.advance(4 * TENTH);
    assertThat(transport.frame()).isEqualTo(4);
    transport.advance(4 * TENTH);
    transport.advance(4 * TENTH);
    assertThat(transport.frame()).isEqualTo(5);
  }
}
