// What scripts/test-web runs.

import "./page.test";
import "./storage.test";
import "./migration.test";
import "./phone.test";
import "./languages.test";
import "./buttons.test";
