/** The benchmark of dealing and hints, on the JVM and in both workers, beside Keen. docs/dev/performance.md has its method. */
@NullMarked
package brassatlas.web.benchmark;

import org.jspecify.annotations.NullMarked;
