from psion_port.cli import main

raise SystemExit(main())
