package dev.rollcall.memory.prose;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Joins stretches of bytes, which it copies only once. */
public final class Splice {
    @SuppressWarnings("ArrayRecordComponent") // A view, which is never compared.
    private record Stretch(byte[] bytes, int from, int to) {}

    private final List<Stretch> stretches = new ArrayList<>();
    private int size;

    public Splice add(byte[] bytes, int from, int to) {
        stretches.add(new Stretch(bytes, from, to));
        size = Math.addExact(size, to - from);
        return this;
    }

    public Splice add(byte[] bytes) {
        return add(bytes, 0, bytes.length);
    }

    public Splice add(String text) {
        return add(Lossless.encode(text));
    }

    public byte[] toBytes() {
        ByteBuffer whole = ByteBuffer.allocate(size);
        for (Stretch stretch : stretches) {
            whole.put(stretch.bytes(), stretch.from(), stretch.to() - stretch.from());
        }
        return whole.array();
    }
}
