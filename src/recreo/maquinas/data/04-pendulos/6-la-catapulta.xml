<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="119880" b="60" c="1976" d="2" width="1000" height="600" format="2" id="41222086-d679-5e32-ada0-0d0d8e783089" name="La catapulta" hint="¿Qué parte de una palanca se mueve más rápido: la cercana al eje o la lejana?" hint2="Usa un brazo largo para la pelota y uno corto, bien alto, para la masa. Un triángulo los mantiene unidos." hint3="Saca del punto fijo una plataforma bajo la pelota. Une sus extremos con barras a una masa arriba a la izquierda." idea="Los dos brazos giran juntos, así que la punta del brazo largo va más rápido que el contrapeso.">
    <MassProperties mass="80" maxradius="30" minradius="15" number="2" price="60"/>
    <MetalBarProperties maxlength="420" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="30" number="3" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="820" posy="360" radiusposx="835" radiusposy="360" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="170" posy="480" radiusposx="225" radiusposy="480" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="680" posy="400" radiusposx="690" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="95"/>
            <Vertex posx="45" posy="105"/>
            <Vertex posx="78" posy="135"/>
            <Vertex posx="65" posy="190"/>
            <Vertex posx="65" posy="330"/>
            <Vertex posx="58" posy="430"/>
            <Vertex posx="85" posy="505"/>
            <Vertex posx="125" posy="535"/>
            <Vertex posx="215" posy="535"/>
            <Vertex posx="250" posy="505"/>
            <Vertex posx="360" posy="328"/>
            <Vertex posx="490" posy="535"/>
            <Vertex posx="665" posy="535"/>
            <Vertex posx="665" posy="432"/>
            <Vertex posx="672" posy="420"/>
            <Vertex posx="688" posy="420"/>
            <Vertex posx="695" posy="432"/>
            <Vertex posx="695" posy="535"/>
            <Vertex posx="820" posy="545"/>
            <Vertex posx="920" posy="532"/>
            <Vertex posx="960" posy="495"/>
            <Vertex posx="1000" posy="485"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
</Stage>
