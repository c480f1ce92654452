from psion_port.cli.main import main

raise SystemExit(main())
