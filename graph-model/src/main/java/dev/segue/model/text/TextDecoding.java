package dev.segue.model.text;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Text in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
public final class TextDecoding {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int BUFFER = 1 << 15;

  private TextDecoding() {}

  /** The whole text, without its byte order mark. */
  public static String decode(byte[] bytes) {
    try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
      StringWriter text = new StringWriter(bytes.length);
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Decodes a stream as it is read. Closing the reader closes the stream. */
  public static Reader reader(InputStream stream) throws IOException {
    return reader(stream, false);
  }

  /** Decodes a file that is still being written, where half a character waits for its rest. */
  public static Reader growingReader(InputStream stream) throws IOException {
    return reader(stream, true);
  }

  private static Reader reader(InputStream stream, boolean growing) throws IOException {
    InputStream in = stream.markSupported() ? stream : new BufferedInputStream(stream);
    in.mark(3);
    int first = in.read();
    int second = in.read();
    if (first == 0xFF && second == 0xFE) {
      return new InputStreamReader(in, StandardCharsets.UTF_16LE);
    }
    if (first == 0xFE && second == 0xFF) {
      return new InputStreamReader(in, StandardCharsets.UTF_16BE);
    }
    if (first != 0xEF || second != 0xBB || in.read() != 0xBF) {
      in.reset();
    }
    if (first > 0 && second == 0) {
      return new InputStreamReader(in, StandardCharsets.UTF_16LE);
    }
    if (first == 0 && second > 0) {
      return new InputStreamReader(in, StandardCharsets.UTF_16BE);
    }
    return new Utf8OrWindows(in, growing);
  }

  /**
   * UTF-8, where a byte that cannot be UTF-8 is Windows-1252. A stream cannot be judged as a whole,
   * because its first accent may come after hours of plain ASCII.
   */
  private static final class Utf8OrWindows extends Reader {
    private final InputStream in;
    private final boolean growing;
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();

    Utf8OrWindows(InputStream in, boolean growing) {
      this.in = in;
      this.growing = growing;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      while (!chars.hasRemaining()) {
        if (!fill()) {
          return -1;
        }
      }
      int count = Math.min(length, chars.remaining());
      chars.get(into, offset, count);
      return count;
    }

    private boolean fill() throws IOException {
      bytes.compact();
      int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
      bytes.position(bytes.position() + Math.max(0, count)).flip();
      chars.clear();
      boolean atEnd = count < 0 && !growing;
      CoderResult result = utf8.reset().decode(bytes, chars, atEnd);
      while (result.isError()) {
        chars.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
        result = utf8.decode(bytes, chars, atEnd);
      }
      chars.flip();
      return count >= 0 || chars.hasRemaining();
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
