package dev.segue.model.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FrameClockTest {
  @Test
  void halvesRoundUp() {
    FrameClock clock = new FrameClock(60, 0);
    assertThat(clock.frameAt(25_000_000)).isEqualTo(2);
    assertThat(clock.frameAt(24_999_999)).isEqualTo(1);
    assertThat(clock.timeOf(1)).isEqualTo(16_666_667);
    assertThat(new FrameClock(409.6, 5).timeOf(2)).isEqualTo(4_882_813 + 5);
  }

  @Property(seed = "1", tries = 2000)
  void agreesWithDecimalArithmetic(
      @ForAll @IntRange(min = 1001, max = 1_000_000) int thousandths,
      @ForAll boolean endless,
      @ForAll @IntRange(max = 20_000_000) int frame) {
    double rate = thousandths / (endless ? 1001.0 : 1000.0);
    FrameClock clock = new FrameClock(rate, 7);
    long exact =
        BigDecimal.valueOf(frame * FrameClock.SECOND)
            .divide(BigDecimal.valueOf(rate), 0, RoundingMode.HALF_UP)
            .longValueExact();
    assertThat(clock.timeOf(frame)).isEqualTo(exact + 7);
    assertThat(clock.frameAt(exact + 7)).isEqualTo(frame);
  }
}
