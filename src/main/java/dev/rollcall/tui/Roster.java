package dev.rollcall.tui;

import dev.rollcall.bus.Problem;
import dev.rollcall.session.ListSessions;
import dev.rollcall.session.Summary;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sessions of the home and their figures, kept up to date in the background. */
final class Roster {
    private static final int FIRST_LOOK = 60;
    private static final Duration LEAST_PAUSE = Duration.ofMillis(1500);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);
    private static final long NOTICEABLE = 16 << 20;

    private final App app;
    private final Runnable listed;
    private final Map<String, Figures> figures = new HashMap<>();
    private List<Summary> sessions = List.of();
    private volatile List<Summary> inView = List.of();
    private @Nullable Task<?> looking;
    private boolean complete;
    private boolean measuring;
    private boolean declined;
    private long stamp;

    /** Makes a roster that calls {@code listed} whenever it has a new list, or has measured all of one. */
    Roster(App app, Runnable listed) {
        this.app = app;
        this.listed = listed;
    }

    List<Summary> sessions() {
        return sessions;
    }

    /** Whether the list is more than the first look at the newest. */
    boolean isComplete() {
        return complete;
    }

    boolean isMeasuring() {
        return measuring;
    }

    @Nullable
    Figures figures(Summary session) {
        return figures.get(session.threadId());
    }

    /** Takes a first look at the newest sessions, whose time does not depend on the size of the home. */
    void start(Runnable shown) {
        app.run(new ListSessions(ListSessions.Scope.GLANCE, FIRST_LOOK)).then(newest -> {
            sessions = newest;
            listed.run();
            // A moment later, so that the first frame has the machine to itself.
            app.later(Duration.ofMillis(30), () -> {
                refresh();
                shown.run();
            });
        });
    }

    /** Lists the sessions again now. */
    void refresh() {
        stamp = 0;
        look();
    }

    private void look() {
        if (looking != null) {
            looking.drop();
        }
        Task<LookAgain.Result> task = app.run(new LookAgain(stamp));
        looking = task;
        task.then(result -> {
                    // Looking takes no more than a twentieth of one core, up to a point.
                    Duration pause = Collections.min(List.of(result.took().multipliedBy(20), LONGEST_PAUSE));
                    lookLater(task, Collections.max(List.of(pause, LEAST_PAUSE)));
                    accept(result);
                })
                .failed(problem -> {
                    lookLater(task, LONGEST_PAUSE);
                    app.warn(problem.what());
                });
    }

    private void lookLater(Task<?> last, Duration pause) {
        app.later(pause, () -> {
            if (!last.isDropped()) {
                look();
            }
        });
    }

    private void accept(LookAgain.Result result) {
        stamp = result.stamp();
        if (result.sessions() != null) {
            sessions = result.sessions();
            complete = true;
            measure();
            listed.run();
        }
    }

    /** Notes which rows are on the screen. They are measured first, and even after the user cancelled the rest. */
    void showing(List<Summary> rows) {
        inView = List.copyOf(rows);
    }

    void measure() {
        List<Summary> wanted = declined ? inView : sessions;
        long bytes = 0;
        boolean any = false;
        for (Summary session : measuring ? List.<Summary>of() : wanted) {
            Figures known = figures(session);
            any |= known == null || !known.isCurrent(session);
            bytes += known == null ? session.fileSizeBytes() : 0;
        }
        if (any) {
            measuring = true;
            app.run(new MeasureSessions(wanted, Map.copyOf(figures), () -> inView))
                    .shown(bytes > NOTICEABLE ? "Measuring" : "")
                    .each(Figures.class, found -> figures.put(found.id(), found))
                    .then(count -> {
                        measuring = false;
                        measure();
                        listed.run();
                    })
                    .failed(problem -> {
                        measuring = false;
                        declined = true;
                        app.warn(
                                problem.kind() == Problem.Kind.CANCELLED
                                        ? "Measuring stopped. Press m to go on."
                                        : problem.what());
                    });
        }
    }

    /** Goes on measuring after the user cancelled it. */
    void measureAll() {
        declined = false;
        measure();
    }
}
