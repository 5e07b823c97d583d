<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="750" budget="4300" heft="20" format="3" id="ab205aa5-022d-43b0-a18e-fd0403acf46a" name="El gran salto" hint="¿Hacia dónde va el auto justo antes de tocar la segunda rampa?" hint2="Curva la primera rampa poco a poco hacia arriba. Prueba, y mira la huella del vuelo para saber dónde poner la otra." hint3="Aterriza cuesta abajo, casi en la dirección de la caída, y suaviza la bajada al final. Refuerza el lugar donde cae el auto." idea="En el aire, el auto dibuja una parábola; si la rampa sigue esa curva, su velocidad cambia poco y el golpe es suave." story="¡Última escena de la película, antes de que se ponga el sol! El auto baja la montaña, salta el cañón y pasa por el aro. Construye una rampa para despegar y otra para aterrizar con suavidad. En la franja rayada no se puede construir.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="150" minlength="20" number="70" price="10" breakforce="45000" metreprice="20"/>
    <RopeProperties maxlength="300" minlength="20" number="16" price="10" breakforce="30000" metreprice="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="110" minlength="20" number="20" price="20" breakforce="45000" metreprice="25"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="56" posy="37" radiusposx="71" radiusposy="37" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1462" posy="515" radiusposx="1497" radiusposy="515" radius="35" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="450" posy="410" radiusposx="460" radiusposy="410" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1440" posy="570" radiusposx="1450" radiusposy="570" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="560" posy="730" radiusposx="570" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="680" posy="730" radiusposx="690" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1000" posy="730" radiusposx="1010" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1120" posy="730" radiusposx="1130" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1240" posy="730" radiusposx="1250" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1340" posy="730" radiusposx="1350" radiusposy="730" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="85"/>
            <Vertex posx="100" posy="85"/>
            <Vertex posx="125" posy="92"/>
            <Vertex posx="150" posy="110"/>
            <Vertex posx="175" posy="140"/>
            <Vertex posx="235" posy="235"/>
            <Vertex posx="265" posy="278"/>
            <Vertex posx="295" posy="313"/>
            <Vertex posx="325" posy="342"/>
            <Vertex posx="355" posy="366"/>
            <Vertex posx="385" posy="384"/>
            <Vertex posx="417" posy="398"/>
            <Vertex posx="450" posy="405"/>
            <Vertex posx="452" posy="430"/>
            <Vertex posx="438" posy="462"/>
            <Vertex posx="450" posy="500"/>
            <Vertex posx="446" posy="540"/>
            <Vertex posx="468" posy="590"/>
            <Vertex posx="462" posy="632"/>
            <Vertex posx="490" posy="668"/>
            <Vertex posx="505" posy="708"/>
            <Vertex posx="540" posy="730"/>
            <Vertex posx="700" posy="730"/>
            <Vertex posx="730" posy="738"/>
            <Vertex posx="750" posy="750"/>
            <Vertex posx="0" posy="750"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1440" posy="565"/>
            <Vertex posx="1500" posy="565"/>
            <Vertex posx="1500" posy="750"/>
            <Vertex posx="900" posy="750"/>
            <Vertex posx="925" posy="736"/>
            <Vertex posx="980" posy="730"/>
            <Vertex posx="1130" posy="730"/>
            <Vertex posx="1180" posy="738"/>
            <Vertex posx="1230" posy="730"/>
            <Vertex posx="1350" posy="730"/>
            <Vertex posx="1392" posy="716"/>
            <Vertex posx="1410" posy="676"/>
            <Vertex posx="1434" posy="652"/>
            <Vertex posx="1448" posy="620"/>
            <Vertex posx="1438" posy="592"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="735" posy="0"/>
            <Vertex posx="965" posy="0"/>
            <Vertex posx="965" posy="750"/>
            <Vertex posx="735" posy="750"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="840" posy="305" radiusposx="880" radiusposy="305" radius="40" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <Vehicle kind="car" heading="right" mass="800" force="600" speed="12" wagons="0" maximpact="4.5"/>
</Stage>
