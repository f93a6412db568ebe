package dev.rollcall.memory;

import static java.util.Objects.requireNonNullElse;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Memory;
import dev.rollcall.memory.layers.Store;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Quote;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Lists the remembered threads with their verdicts, those that a trim would take first. */
public record ListMemory() implements Command<ListMemory.Listing> {
    /** The threads, and the state of memory that they were read from. */
    public record Listing(List<MemoryThread> threads, Injection injection, Memory memory) {
        /** The thread's summary and raw memory, for which it reads a file. */
        public String text(String threadId) {
            StringJoiner text = new StringJoiner("\n\n");
            for (Store store : memory.stores()) {
                for (Supplier<Document> part : store.texts(threadId)) {
                    text.add(part.get().text().strip());
                }
            }
            return text.toString().strip();
        }

        /** The lines that refer to the thread. */
        public List<Quote> references(String threadId) {
            return memory.stores().stream()
                    .flatMap(store -> store.references().to(threadId).stream())
                    .toList();
        }
    }

    /** {@link Listing#text}, for a caller that must not read a file itself. */
    public record Read(Listing listing, String threadId) implements Command<String> {
        @Override
        public Lane lane() {
            return Lane.SCAN;
        }

        @Override
        public String run(Job job) {
            return listing.text(threadId);
        }
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Listing run(Job job) throws IOException {
        Memory memory = Memory.read(job.host());
        List<MemoryThread> threads = Verdicts.of(memory, job.host().now(), new Sessions(job)::ranNoCommand);
        threads.sort(Comparator.comparing(MemoryThread::verdict)
                .thenComparingInt(thread -> requireNonNullElse(thread.usage(), 0)));
        return new Listing(threads, Injection.of(memory.main().folder().file(Folder.SUMMARY)), memory);
    }
}
