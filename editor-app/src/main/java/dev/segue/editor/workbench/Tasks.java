package dev.segue.editor.workbench;

import dev.segue.model.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Long work, off the UI thread. The status bar shows each task's progress, and can cancel it. */
public final class Tasks {
  /** What the work sees of its task. Cancelling also interrupts the thread. */
  public interface Progress {
    /**
     * Reports the share that is done.
     *
     * @throws CancellationException once the task is cancelled, which ends it quietly
     */
    void report(double share);

    boolean isCancelled();
  }

  public interface Work<T> {
    T run(Progress progress) throws IOException, InterruptedException;
  }

  private final Notices notices;
  private final ObservableList<Task<?>> running = FXCollections.observableArrayList();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "segue-task");
            thread.setDaemon(true);
            return thread;
          });

  Tasks(Notices notices) {
    this.notices = notices;
  }

  /**
   * Starts work, and hands its result over on the UI thread unless it was cancelled. Bad input and
   * file errors become a message.
   *
   * @param title such as "Importing knight.fbx"; empty keeps the task out of the status bar
   */
  public <T> void run(String title, Work<T> work, Consumer<T> done) {
    latest().run(title, work, done);
  }

  /** A place for work of which only the newest matters. */
  public Latest latest() {
    return new Latest();
  }

  public ObservableList<Task<?>> running() {
    return running;
  }

  void cancelAll() {
    List.copyOf(running).forEach(Task::cancel);
  }

  /** Starting work here cancels what was started here before. */
  public final class Latest {
    private @Nullable Task<?> task;

    private Latest() {}

    public <T> void run(String title, Work<T> work, Consumer<T> done) {
      cancel();
      Job<T> job = new Job<>(title, work, done);
      running.add(job);
      threads.execute(job);
      task = job;
    }

    public boolean isRunning() {
      return task != null && running.contains(task);
    }

    public void cancel() {
      if (task != null) {
        // Taken off the list too, since a task that has just finished can no longer be cancelled.
        running.remove(task);
        task.cancel();
        task = null;
      }
    }
  }

  private final class Job<T> extends Task<T> implements Progress {
    private final Work<T> work;
    private final Consumer<T> done;

    Job(String title, Work<T> work, Consumer<T> done) {
      this.work = work;
      this.done = done;
      updateTitle(title);
    }

    @Override
    public void report(double share) {
      if (isCancelled()) {
        throw new CancellationException();
      }
      updateProgress(share, 1);
    }

    @Override
    protected T call() throws IOException, InterruptedException {
      return work.run(this);
    }

    @Override
    protected void succeeded() {
      if (running.remove(this)) {
        done.accept(getValue());
      }
    }

    @Override
    protected void cancelled() {
      running.remove(this);
    }

    @Override
    protected void failed() {
      Throwable failure = getException();
      if (!running.remove(this) || failure instanceof CancellationException) {
        return;
      }
      if (failure instanceof BadInputException) {
        notices.error(String.valueOf(failure.getMessage()));
      } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
        notices.error(getTitle() + " failed: " + failure.getMessage());
      } else if (failure instanceof OutOfMemoryError) {
        notices.error(getTitle() + " needs more memory than Segue has.");
      } else {
        Thread.currentThread()
            .getUncaughtExceptionHandler()
            .uncaughtException(Thread.currentThread(), failure);
      }
    }
  }
}
