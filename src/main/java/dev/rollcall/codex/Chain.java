package dev.rollcall.codex;

import dev.rollcall.bus.Job;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of one thread, across the files that forks and reverts leave it in. The thread's header comes first.
 *
 * @param files this thread's own file, then each that it continues
 */
public record Chain(Header header, List<Entry> entries, List<Fault> faults, List<Path> files) {
    /** Finds a rollout by its id. */
    public interface Bases {
        @Nullable
        Path find(String rolloutId);
    }

    public static Chain read(Path file, Bases bases, RolloutReader reader, Job job) throws IOException {
        return read(file, null, bases, new ArrayList<>(), reader, job);
    }

    private static Chain read(
            Path file, Header.@Nullable Base cut, Bases bases, List<Path> files, RolloutReader reader, Job job)
            throws IOException {
        files.add(file);
        Scan scan = Scan.of(file, job);
        List<Entry> own = cut == null ? scan.entries() : before(cut, scan.entries());
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : scan.faults()) {
            if (cut == null || (!own.isEmpty() && fault.line() <= own.getLast().line())) {
                faults.add(fault);
            }
        }
        Entry first = firstKnown(scan.entries());
        if (first == null) {
            throw Fault.notASession(file, Files.size(file) == 0);
        }
        if (first.kind() != Kind.HEADER) {
            faults.add(0, new Fault(file, 1, Fault.Cause.NO_HEADER));
            return new Chain(lostHeader(file, first, reader), own, faults, files);
        }
        Header header = Header.of(first, reader.record(first));
        Header.Base base = header.base();
        if (base == null) {
            return new Chain(header, own, faults, files);
        }
        Chain earlier = base(base, bases, files, reader, job);
        List<Entry> inherited = earlier == null ? List.of() : earlier.entries;
        if (earlier == null || !reaches(inherited, base)) {
            faults.add(0, new Fault(file, 1, Fault.Cause.MISSING_BASE));
        }
        faults.addAll(0, earlier == null ? List.of() : earlier.faults);
        int skipped = !inherited.isEmpty() && inherited.getFirst().kind() == Kind.HEADER ? 1 : 0;
        int afterHeader = own.indexOf(first) + 1;
        List<Entry> entries = new JoinedEntries()
                .append(own, 0, afterHeader)
                .append(inherited, skipped, inherited.size())
                .append(own, afterHeader, own.size());
        return new Chain(header, entries, faults, files);
    }

    private static @Nullable Chain base(Header.Base base, Bases bases, List<Path> files, RolloutReader reader, Job job)
            throws IOException {
        Path file = bases.find(base.rolloutId());
        return file == null || files.contains(file) || Files.size(file) == 0
                ? null
                : read(file, base, bases, files, reader, job);
    }

    private static boolean reaches(List<Entry> entries, Header.Base cut) {
        Entry last = entries.isEmpty() ? null : entries.getLast();
        return cut.endOrdinal() <= 1
                || (last != null
                        && (last.ordinal() + 1L >= cut.endOrdinal()
                                || last.offset() + last.length() + 1 >= cut.endOffset()));
    }

    /** The offset is exact where the file is untouched; ordinals survive new line ends. */
    private static List<Entry> before(Header.Base cut, List<Entry> entries) {
        int byOrdinal = entries.size();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.offset() + entry.length() + 1 == cut.endOffset()) {
                return entries.subList(0, i + 1);
            }
            byOrdinal = entry.ordinal() >= cut.endOrdinal() ? Math.min(byOrdinal, i) : byOrdinal;
        }
        return entries.subList(0, byOrdinal);
    }

    private static @Nullable Entry firstKnown(List<Entry> entries) {
        for (Entry entry : entries) {
            if (entry.kind() != Kind.OTHER) {
                return entry;
            }
        }
        return null;
    }

    private static Header lostHeader(Path file, Entry first, RolloutReader reader) throws IOException {
        Header.Format format = first.bare()
                ? Header.Format.BARE
                : first.ordinal() >= 0 ? Header.Format.PAGINATED : Header.Format.LEGACY;
        Instant time = Times.parse(reader.record(first).get("timestamp").text()).orElse(Instant.EPOCH);
        return Header.lost(RolloutFile.of(file, false).threadId(), time, format);
    }
}
