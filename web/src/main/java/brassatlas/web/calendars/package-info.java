/** The two screens that are calendars: the archive of dailies, and activity. */
@NullMarked
package brassatlas.web.calendars;

import org.jspecify.annotations.NullMarked;
