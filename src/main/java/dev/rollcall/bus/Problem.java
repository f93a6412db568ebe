package dev.rollcall.bus;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Why an operation did not finish, in words for the user: what failed, where, and what to do next. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The sort of problem, which decides the exit code. */
    public enum Kind {
        FAILED(1),
        USAGE(2),
        REFUSED(3),
        CANCELLED(130);

        private final int exitCode;

        Kind(int exitCode) {
            this.exitCode = exitCode;
        }

        public int exitCode() {
            return exitCode;
        }
    }

    private final Kind kind;
    private final String what;
    private final String where;
    private final String next;

    private Problem(Kind kind, String what, String where, String next, @Nullable Throwable cause) {
        super((where.isEmpty() ? "" : where + ": ") + what + (next.isEmpty() ? "" : "\n" + next), cause);
        this.kind = kind;
        this.what = what;
        this.where = where;
        this.next = next;
    }

    public static Problem failed(String what) {
        return new Problem(Kind.FAILED, what, "", "", null);
    }

    public static Problem usage(String what) {
        return new Problem(Kind.USAGE, what, "", "", null);
    }

    /** The operation was possible but not safe. */
    public static Problem refused(String what) {
        return new Problem(Kind.REFUSED, what, "", "", null);
    }

    public static Problem cancelled() {
        return new Problem(Kind.CANCELLED, "Cancelled.", "", "", null);
    }

    /** Puts any failure into words. The JDK's file exceptions often hold a path and no reason. */
    public static Problem of(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof UncheckedIOException wrapper && wrapper.getCause() != null) {
            return of(wrapper.getCause());
        }
        if (failure instanceof FileSystemException file) {
            return new Problem(Kind.FAILED, reason(file), requireNonNullElse(file.getFile(), ""), "", failure);
        }
        if (failure instanceof OutOfMemoryError) {
            return new Problem(
                    Kind.FAILED, "Out of memory.", "", "Give Java more with ROLLCALL_JAVA_OPTS=-Xmx4g.", failure);
        }
        boolean explained = failure instanceof IOException || failure instanceof InvalidPathException;
        String message = explained ? failure.getMessage() : null;
        return new Problem(Kind.FAILED, message != null ? message : "Unexpected error: " + failure, "", "", failure);
    }

    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file or folder.";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission denied.";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "It already exists.";
        }
        if (failure instanceof NotDirectoryException) {
            return "It is not a folder.";
        }
        return requireNonNullElse(failure.getReason(), failure.getClass().getSimpleName());
    }

    public Problem at(String place) {
        return new Problem(kind, what, place, next, getCause());
    }

    public Problem at(Path file) {
        return at(file.toString());
    }

    public Problem at(Path file, long line) {
        return at(file + ":" + line);
    }

    /** Adds what the user can do about it. */
    public Problem next(String advice) {
        return new Problem(kind, what, where, advice, getCause());
    }

    public Kind kind() {
        return kind;
    }

    public String what() {
        return what;
    }

    /** The place, such as {@code file:line}, or empty. */
    public String where() {
        return where;
    }

    /** What to do next, or empty. */
    public String next() {
        return next;
    }

    @Override
    public String getMessage() {
        return requireNonNullElse(super.getMessage(), what);
    }
}
