package dev.rollcall.store;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Writes to a file while another thread sends what is there to the disk, so that the last sync has little to do. */
final class WriteBehind extends OutputStream {
    private static final long STRETCH = 16 << 20;

    private final FileChannel channel;
    private final OutputStream out;
    private @Nullable FutureTask<Boolean> syncing;
    private long unsynced;

    WriteBehind(FileChannel channel) {
        this.channel = channel;
        this.out = Channels.newOutputStream(channel);
    }

    @Override
    public void write(int oneByte) throws IOException {
        out.write(oneByte);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
        unsynced += length;
        if (unsynced >= STRETCH && (syncing == null || syncing.isDone())) {
            awaitSync();
            unsynced = 0;
            syncing = new FutureTask<>(() -> {
                channel.force(false);
                return true;
            });
            Thread thread = new Thread(syncing, "rollcall-sync");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Returns once all that was written is on the disk. */
    void sync() throws IOException {
        awaitSync();
        channel.force(false);
    }

    /** The system reports a failed write to one sync only, so the outcome of each must be seen. */
    private void awaitSync() {
        try {
            if (syncing != null) {
                syncing.get();
            }
        } catch (ExecutionException failed) {
            throw Problem.of(requireNonNullElse(failed.getCause(), failed));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Problem.cancelled();
        }
    }
}
