package dev.rollcall.bench;

import java.util.List;
import java.util.Locale;

/** One timing, or the summary of several. A figure of 0 megabytes means that memory was not measured. */
record Sample(double millis, long megabytes) {
    /** The median time and the highest memory. */
    static Sample summary(List<Sample> samples) {
        double[] times = samples.stream().mapToDouble(Sample::millis).sorted().toArray();
        double median = (times[(times.length - 1) / 2] + times[times.length / 2]) / 2;
        return new Sample(
                median, samples.stream().mapToLong(Sample::megabytes).max().orElseThrow());
    }

    static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    Sample part(double share) {
        return new Sample(millis * share, megabytes);
    }

    String time() {
        return String.format(Locale.ROOT, "%,.0f ms", millis);
    }

    String memory() {
        return megabytes == 0 ? "" : String.format(Locale.ROOT, "%,d MB", megabytes);
    }

    /** This time as a multiple of another. */
    String over(Sample other) {
        return String.format(Locale.ROOT, "%.1fx", millis / other.millis);
    }
}
